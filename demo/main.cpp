#include "app/app.h"
#include "app/settings.h"

#include <SDL_main.h>

#include <cstdlib>
#include <exception>
#include <iostream>

int main(int argc, char* argv[])
{
	try
	{
		if (const std::optional<demo::Settings> settings = demo::ParseCommandLine(argc, argv, std::cout))
		{
			demo::App app(*settings);
			app.Run();
			std::cout << app.GetSummary() << '\n';
		}
		return EXIT_SUCCESS;
	}
	catch (const std::exception& error)
	{
		std::cerr << "b2cut-demo: " << error.what() << '\n';
		return EXIT_FAILURE;
	}
}
